"""What Dead Labor prints: sheets, backs, zines and the booklet."""
