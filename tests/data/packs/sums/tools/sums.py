from agentsim_tools import World, tool


@tool(writes=True)
def add(world: World, a: int, b: int) -> int:
    """Add two numbers."""
    world.record("added", a=a, b=b)
    return a + b
