"""The interface atlas: HUD, menu art, world effects and the font."""
