"""What only the studio and its site ask of the stages."""
