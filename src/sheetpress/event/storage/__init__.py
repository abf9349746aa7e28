"""Reading and writing an event's folder."""
