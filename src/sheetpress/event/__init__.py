"""A convention, from a sign-up list to a box of packets."""
