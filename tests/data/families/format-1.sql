BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE entries (
	code TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	entry TEXT NOT NULL, 
	PRIMARY KEY (code, rev), 
	FOREIGN KEY(code) REFERENCES "journals" (code) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('AAAAAAAA',1,'{"format":1}');
INSERT INTO "entries" VALUES('AAAAAAAA',2,'{"format":1,"sheets":{"child/olya/self":{"name":[1,"\"Olya\""]}}}');
INSERT INTO "entries" VALUES('AAAAAAAA',3,'{"format":1,"keys":{"5bed85bd69a5502a8f645a58a05e979f94bdeb77b957199ce8429e0ffbc01257":"tablet"}}');
INSERT INTO "entries" VALUES('AAAAAAAA',4,'{"format":1,"sheets":{"gone":{"taras":[1,"1"]}}}');
CREATE TABLE "journals" (
	code TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	standing TEXT NOT NULL, 
	bot_due BOOLEAN NOT NULL, 
	updated BIGINT NOT NULL, kind TEXT NOT NULL DEFAULT 'room', parent TEXT REFERENCES journals (code), 
	PRIMARY KEY (code)
);
INSERT INTO "journals" VALUES('AAAAAAAA','{"family":1}',4,'{}',0,1798731449378908,'family',NULL);
CREATE INDEX journals_by_age ON journals (kind, updated);
CREATE INDEX journals_by_bot_due ON journals (bot_due, updated);
CREATE INDEX journals_by_parent ON journals (parent);
COMMIT;
