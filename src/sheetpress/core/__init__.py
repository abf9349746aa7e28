"""What every other layer builds on. Nothing here touches a user's files."""
