"""Stage 4: the bookings together, as one seat for each person in each time slot."""
