"""A family's journal: the facts that its children have gathered, and the devices that may have them."""
