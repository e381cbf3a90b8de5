"""Where and when: the calendar, lands, weather, tables, routes and the map."""
