"""The heroes, as far as the player sees them: from the fingertips to the elbow."""
