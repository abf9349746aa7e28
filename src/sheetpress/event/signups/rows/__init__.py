"""Stage 3: each row, as bookings."""
