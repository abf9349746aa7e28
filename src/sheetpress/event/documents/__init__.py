"""What an event prints: packets, tents, the desk list and the print order."""
