# One sound plan for each goal. The rulebook shows them to the trainer, and checks keep them sound.
- {id: cattle, goal: cattle, activities: [breed, milk, oxen], vendors: [cattle-fair, dairy, herders]}
- {id: crops, goal: crops, activities: [plant, terraces, work-day], vendors: [seed-bank, field-team, brickworks]}
- {id: students, goal: students, activities: [build, classes, lunch], vendors: [college, wholesaler, builders]}
- {id: money, goal: money, activities: [plant, terraces, mill], vendors: [seed-bank, field-team, brickworks]}
