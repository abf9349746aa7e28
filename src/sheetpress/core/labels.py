"""Labels and headings that every game's pages share. A game's own are in its `wording.py`."""

NAME = "Name"
PLAYER = "Player"
PRONOUNS = "Pronouns"
NOTES = "Notes"
WHO = "Who you are"

# In zines and booklets
COVER = "Cover"
BACK = "Back"
HOW_TO_PLAY = "How to play"
NON_PLAYERS = "Non-player characters"
ODDS = "The odds"
