extends: material
