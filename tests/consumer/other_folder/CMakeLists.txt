# Imported targets belong to the folder that found them, so a project may find a package many times.
find_package(netlore 0.1 CONFIG REQUIRED)
