"""The demo: `hotel.py` is an app like any other, and `books.py` stands in for the hotel's own software."""
