"""What Dead Labor prints: sheets, zines, the booklet, cards, foes and scenarios."""
