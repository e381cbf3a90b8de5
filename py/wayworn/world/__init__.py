"""Where and when: the calendar, lands, weather, tables and routes."""
