"""FCAP: walk a village through a goal, a plan and two years of work."""
