"""The dialogs. Each module registers its dialogs and handlers; `ui/loading.py` lists them."""
