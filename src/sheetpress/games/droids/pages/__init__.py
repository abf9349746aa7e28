"""What Droids prints: sheets, backs, zines and the booklet."""
