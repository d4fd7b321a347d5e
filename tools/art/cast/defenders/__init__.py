"""The survivors, armed. They are seen mostly from behind, so each carries something of its own on its back."""
