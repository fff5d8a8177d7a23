"""The offline app in the forms that a family takes away: a folder for any static host, and one file."""

FILE_NAME = "Ulov.html"
KITS = "kits"
"""The folder of ready PDFs. Both lie beside the app."""
