"""The bundled fonts: one folder a family, with its licence."""
