"""What Harrow Farm is built from. A thing faces +Z unless it says otherwise."""
