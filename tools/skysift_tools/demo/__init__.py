"""`skysift demo`: a rendered flight, searched for real, as the pilot would see it."""
