"""The Safehouse atlas: the farm as one cut-away page, and its close-ups."""
