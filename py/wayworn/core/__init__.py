"""What everything else is made of: models, time, rulings and sliced work."""
