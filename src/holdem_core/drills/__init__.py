"""What a student practises on: preflop charts, ranges to read, and quizzes."""
