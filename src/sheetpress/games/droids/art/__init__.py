"""Pictures of droids, drawn from the Parts they have."""
