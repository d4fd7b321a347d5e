"""The app's icon, for Android, iOS and the browser."""
