"""The Set-up pages, for whoever runs the site."""
