"""Reaching a host by text and email. What she sends back is in `incoming/hosting/`."""
