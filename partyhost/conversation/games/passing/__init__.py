"""What the passing games say and show alike."""
