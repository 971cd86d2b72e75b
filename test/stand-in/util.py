EDITION = "the teacher's"
