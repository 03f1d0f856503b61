"""The host's forms for a party's settings, guests, households, gifts and co-hosts."""
