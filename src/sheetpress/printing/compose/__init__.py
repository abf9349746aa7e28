"""Putting pages together from laid-out frames and the text that fills their slots."""
