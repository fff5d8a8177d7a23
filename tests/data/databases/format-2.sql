-- A database whose rooms use the house rules. It must keep opening, so never edit it: add another.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE entries (
	code TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	entry TEXT NOT NULL, 
	PRIMARY KEY (code, rev), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('B27P4XHC',1,'{"moves":["deal pink","deal yellow","deal yellow","deal pink","deal pink","deal pink","reveal pink-2"],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["e56dba82451d2dbd950fd4b00075818a4ae023288cfacc589745cee10c120aba"],"wins":0},{"colour":"teal","name":"Max","bot":null,"keys":["eb1f275f7e35acc67d547273d721eec79b40102da7e3663f6a453414582f9613"],"wins":0}],"host_keys":["34e1199ace03e8b2364a7a4b8905882df82dc0cb7616505b07829bc85c6e65e1"],"next_room":null}}');
INSERT INTO "entries" VALUES('B27P4XHC',2,'{"moves":["draw 0"],"seat":0,"id":"m0"}');
INSERT INTO "entries" VALUES('B27P4XHC',3,'{"moves":["cast pink-2 1 0"],"seat":0,"id":"m1"}');
INSERT INTO "entries" VALUES('B27P4XHC',4,'{"moves":["die 4"],"seat":0,"id":"m2"}');
INSERT INTO "entries" VALUES('T4KCKE26',1,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["f1ee81e539f40d7193d51d73e8fa0486e4619bf87211ff95b5b0d060d269a1e3"],"wins":0},{"colour":"teal","name":"buddy","bot":"buddy","keys":[],"wins":0,"skill":3}],"host_keys":["cbd9a93126d7e5b5932909f6bfd825d0d2b519d986e0ae4c42b23863c88d2220"],"next_room":null}}');
INSERT INTO "entries" VALUES('T4KCKE26',2,'{"moves":["place a1"],"seat":0,"id":"m0"}');
INSERT INTO "entries" VALUES('T4KCKE26',3,'{"moves":["place a8"],"seat":1}');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	standing TEXT NOT NULL, 
	bot_due BOOLEAN NOT NULL, 
	updated BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('T4KCKE26','{"format":2,"edition":{"format":1,"game":"ice","name":"Classic","turn_limit":500,"board":"A A A B C C D D E E\n A A B B C C D D E E\nF F B B G C H H I I\n F F J G G K H H I I\nL L J J G K K H M M\n L L J J N K O O M M\nP P Q Q N N O O R R\n P P Q Q N N O R R R\n","fish":{"small":75,"big":15,"big_points":2,"goal":15},"dice":{"white":["walk 3","hack 3","fish 3","any 1","any 2","any 3"],"blue":["1","1","2","3","drop 0","crystal 0"]},"supply":{"drops":5,"crystals":8}},"players":2,"origin":"new","salt":"Yac4oGtajuwkrKX0WejR9SsuZ1255d2s","helps":[2,0]}',3,'{"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["f1ee81e539f40d7193d51d73e8fa0486e4619bf87211ff95b5b0d060d269a1e3"],"wins":0},{"colour":"teal","name":"buddy","bot":"buddy","keys":[],"wins":0,"skill":3}],"host_keys":["cbd9a93126d7e5b5932909f6bfd825d0d2b519d986e0ae4c42b23863c88d2220"],"next_room":null},"scores":[0,0],"winners":[],"is_bot_due":false}',0,1798217188241853);
INSERT INTO "rooms" VALUES('B27P4XHC','{"format":2,"edition":{"format":1,"game":"jelly","name":"Quick hunt","catch":"sum","hand":3,"jellyfish":{"pink":[2,3,4,6],"blue":[2,4,5,7],"yellow":[3,4,5,8]},"nets":{"pink":12,"blue":12,"yellow":12},"actions":{"rainbow":8},"tracks":{"draw":[2,3],"play":[3,4,5]}},"players":2,"origin":"new","salt":"Kh6tjURXTLkrZWtbvLj2V5fMSu2Mn08a","helps":[3,0],"together":3,"open_hands":true}',4,'{"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["e56dba82451d2dbd950fd4b00075818a4ae023288cfacc589745cee10c120aba"],"wins":0},{"colour":"teal","name":"Max","bot":null,"keys":["eb1f275f7e35acc67d547273d721eec79b40102da7e3663f6a453414582f9613"],"wins":0}],"host_keys":["34e1199ace03e8b2364a7a4b8905882df82dc0cb7616505b07829bc85c6e65e1"],"next_room":null},"scores":[1,0],"winners":[],"is_bot_due":false}',0,1798217191054606);
CREATE INDEX rooms_by_age ON rooms (updated);
CREATE INDEX rooms_by_bot_due ON rooms (bot_due, updated);
COMMIT;
