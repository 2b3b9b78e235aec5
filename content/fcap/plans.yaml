# One sound plan for each goal. The rulebook shows them to the trainer, and checks keep them sound.
- {id: cattle, goal: cattle, activities: [breed, milk, oxen], vendors: [cattle-fair, dairy, herders]}
- {id: crops, goal: crops, activities: [plant, terraces, work-day], vendors: [seed-bank, field-team, brickworks]}
- {id: students, goal: students, activities: [build, classes, bricks], vendors: [college, brickworks, builders]}
- {id: money, goal: money, activities: [savings, milk, cheese], vendors: [cattle-fair, butcher, herders]}
