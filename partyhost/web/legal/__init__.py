"""The privacy policy and the text message terms."""
