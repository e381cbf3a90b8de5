from wayworn.ui.browser import start

start()
