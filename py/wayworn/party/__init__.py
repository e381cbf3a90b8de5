"""What every rule set shares: sheets, activities, the scene and supplies."""
