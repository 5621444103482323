"""What time does to a game: deadlines, its pace, and absences."""
