"""What Droids prints: sheets, zines, the booklet, cards, foes and scenarios."""
