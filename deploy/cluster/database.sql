-- Run once, on an empty volume. The nodes get a role that owns their database and nothing else.
\getenv password POSTGRES_PASSWORD
CREATE ROLE guandu LOGIN PASSWORD :'password';
CREATE DATABASE guandu OWNER guandu ENCODING 'UTF8';

-- The image gave the superuser the same password. Without one it signs in from its container alone.
ALTER ROLE postgres PASSWORD NULL;
