"""From an event to the next page: the app, its dialogs' state, and the device."""
