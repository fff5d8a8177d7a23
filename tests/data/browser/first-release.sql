-- The games of first-release.json. The first release's page and server wrote both, so never edit them.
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
INSERT INTO "entries" VALUES('7BHB976K',1,'{"moves":["deal rainbow","deal blue","deal blue","deal yellow","deal pink","deal yellow","deal blue","deal pink","deal blue","reveal pink-3"],"seating":{"seats":[{"colour":"red","name":"Cherry","bot":null,"keys":["31f75bb8dbbacf4094fbc89259be06f5e565276554941619b26e68ee4232e766"],"wins":0},{"colour":"teal","name":"Sprout","bot":"easy","keys":[],"wins":0},{"colour":"rose","name":"\u041e\u043b\u044f","bot":null,"keys":["9d2283840de3aa5b842c18e0aa1873514ded4136b87a559f1fc4465fd1ecfaa5"],"wins":0}],"host_keys":["7fdb6ed59030e838d4dac06bb19d1caa09cc2fd22d330bfd835ff1566ed97fc5"],"next_room":null}}');
INSERT INTO "entries" VALUES('7BHB976K',2,'{"moves":["draw 2","deal yellow","deal rainbow"],"seat":0,"id":"1 0 draw 2"}');
INSERT INTO "entries" VALUES('7BHB976K',3,'{"moves":["cast pink-3 0 1"],"seat":0,"id":"2 0 cast pink-3 0 1"}');
INSERT INTO "entries" VALUES('7BHB976K',4,'{"moves":["die 2"],"seat":0,"id":"3 0 throw"}');
INSERT INTO "entries" VALUES('7BHB976K',5,'{"moves":["cast pink-3 0 1"],"seat":0,"id":"4 0 cast pink-3 0 1"}');
INSERT INTO "entries" VALUES('7BHB976K',6,'{"moves":["die 4"],"seat":0,"id":"5 0 throw"}');
INSERT INTO "entries" VALUES('7BHB976K',7,'{"moves":["pass blue"],"seat":0,"id":"6 0 pass blue"}');
INSERT INTO "entries" VALUES('7BHB976K',8,'{"moves":["advance draw","reveal yellow-4"],"seat":0,"id":"7 0 advance draw"}');
INSERT INTO "entries" VALUES('7BHB976K',9,'{"moves":["draw 2","deal pink","deal yellow"],"seat":1}');
INSERT INTO "entries" VALUES('7BHB976K',10,'{"moves":["cast yellow-4 2 0","die 2","die 1"],"seat":1}');
INSERT INTO "entries" VALUES('7BHB976K',11,'{"moves":["cast yellow-4 1 0","die 6"],"seat":1}');
INSERT INTO "entries" VALUES('7BHB976K',12,'{"moves":["pass blue"],"seat":1}');
INSERT INTO "entries" VALUES('7BHB976K',13,'{"moves":["advance play","reveal blue-2"],"seat":1}');
INSERT INTO "entries" VALUES('EXAM97X9',1,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"Cherry","bot":null,"keys":["5d1783b67fd2ce5f0cb5115b10f697ef3664568dc0372ed97da2fdc67847a789"],"wins":0},{"colour":"teal","name":"Sprout","bot":"easy","keys":[],"wins":0}],"host_keys":["ed7a64ad6af5d966022db1ceca25716d49a0e78e32ca99c4de4b71e408e5579f"],"next_room":null}}');
INSERT INTO "entries" VALUES('EXAM97X9',2,'{"moves":["place b2"],"seat":0,"id":"1 0 place b2"}');
INSERT INTO "entries" VALUES('EXAM97X9',3,'{"moves":["place f3"],"seat":1}');
INSERT INTO "entries" VALUES('EXAM97X9',4,'{"moves":["roll 2 3"],"seat":0,"id":"3 0 throw"}');
INSERT INTO "entries" VALUES('EXAM97X9',5,'{"moves":["hack c2"],"seat":0,"id":"4 0 hack c2"}');
INSERT INTO "entries" VALUES('EXAM97X9',6,'{"moves":["hack b3","roll 2 1"],"seat":0,"id":"5 0 hack b3"}');
INSERT INTO "entries" VALUES('EXAM97X9',7,'{"moves":["hack e3"],"seat":1}');
INSERT INTO "entries" VALUES('EXAM97X9',8,'{"moves":["roll 3 3"],"seat":0,"id":"7 0 throw"}');
INSERT INTO "entries" VALUES('EXAM97X9',9,'{"moves":["fish c2","catch 2 0"],"seat":0,"id":"8 0 fish c2"}');
INSERT INTO "entries" VALUES('EXAM97X9',10,'{"moves":["fish b3","catch 0 0","roll 5 1"],"seat":0,"id":"9 0 fish b3"}');
INSERT INTO "entries" VALUES('EXAM97X9',11,'{"moves":["fish e3","catch 1 0"],"seat":1}');
INSERT INTO "entries" VALUES('EXAM97X9',12,'{"moves":["hack f4"],"seat":1}');
INSERT INTO "entries" VALUES('EXAM97X9',13,'{"moves":["roll 1 1"],"seat":0,"id":"12 0 throw"}');
INSERT INTO "entries" VALUES('EXAM97X9',14,'{"moves":["step c3"],"seat":0,"id":"13 0 step c3"}');
INSERT INTO "entries" VALUES('EXAM97X9',15,'{"moves":["step d3","roll 4 1"],"seat":0,"id":"14 0 step d3"}');
INSERT INTO "entries" VALUES('EXAM97X9',16,'{"moves":["hack e2"],"seat":1}');
INSERT INTO "entries" VALUES('EXAM97X9',17,'{"moves":["roll 5 6"],"seat":0,"id":"16 0 throw"}');
INSERT INTO "entries" VALUES('EXAM97X9',18,'{"moves":["hack d2"],"seat":0,"id":"17 0 hack d2"}');
INSERT INTO "entries" VALUES('EXAM97X9',19,'{"moves":["fish d2","catch 0 1"],"seat":0,"id":"18 0 fish d2"}');
INSERT INTO "entries" VALUES('EXAM97X9',20,'{"moves":["freeze f4","roll 3 6"],"seat":0,"id":"19 0 freeze f4"}');
INSERT INTO "entries" VALUES('EXAM97X9',21,'{"moves":["fish e2","catch 2 0"],"seat":1}');
INSERT INTO "entries" VALUES('EXAM97X9',22,'{"moves":["thaw f4"],"seat":1}');
INSERT INTO "entries" VALUES('EXAM97X9',23,'{"moves":["roll 2 5"],"seat":0,"id":"22 0 throw"}');
INSERT INTO "entries" VALUES('EXAM97X9',24,'{"moves":["hack c4"],"seat":0,"id":"23 0 hack c4"}');
INSERT INTO "entries" VALUES('EXAM97X9',25,'{"moves":["melt C","roll 3 1"],"seat":0,"id":"24 0 melt C"}');
INSERT INTO "entries" VALUES('EXAM97X9',26,'{"moves":["fish f4","catch 0 0"],"seat":1}');
INSERT INTO "entries" VALUES('EXAM97X9',27,'{"moves":["roll 3 3"],"seat":0,"id":"26 0 throw"}');
INSERT INTO "entries" VALUES('EXAM97X9',28,'{"moves":["fish c4","catch 1 0"],"seat":0,"id":"27 0 fish c4"}');
INSERT INTO "entries" VALUES('EXAM97X9',29,'{"moves":["done","roll 2 1"],"seat":0,"id":"28 0 done"}');
INSERT INTO "entries" VALUES('EXAM97X9',30,'{"moves":["hack e4"],"seat":1}');
INSERT INTO "entries" VALUES('EXAM97X9',31,'{"moves":["roll 6 1"],"seat":0,"id":"30 0 throw"}');
INSERT INTO "entries" VALUES('EXAM97X9',32,'{"moves":["step c3"],"seat":0,"id":"31 0 step c3"}');
INSERT INTO "entries" VALUES('EXAM97X9',33,'{"moves":["hack b4"],"seat":0,"id":"32 0 hack b4"}');
INSERT INTO "entries" VALUES('EXAM97X9',34,'{"moves":["fish b4","catch 1 1"],"seat":0,"id":"33 0 fish b4"}');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	standing TEXT NOT NULL, 
	bot_due BOOLEAN NOT NULL, 
	updated BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('EXAM97X9','{"format":1,"edition":{"format":1,"game":"ice","name":"First fish","turn_limit":100,"board":"A A B B C C\n A A B B C C\nD D E E F F\n D D E E F F\n","fish":{"small":16,"big":4,"big_points":2,"goal":6},"dice":{"white":["walk 2","hack 1","fish 1","any 1","any 2","any 3"],"blue":["0","0","1","1","drop 0","crystal 0"]},"supply":{"drops":1,"crystals":1}},"players":2,"origin":"lesson","salt":"AdhHNV4Kem1EHyYBldV7DfBjPZb-ZE0c"}',34,'{"seating":{"seats":[{"colour":"red","name":"Cherry","bot":null,"keys":["5d1783b67fd2ce5f0cb5115b10f697ef3664568dc0372ed97da2fdc67847a789"],"wins":0},{"colour":"teal","name":"Sprout","bot":"easy","keys":[],"wins":0}],"host_keys":["ed7a64ad6af5d966022db1ceca25716d49a0e78e32ca99c4de4b71e408e5579f"],"next_room":null},"scores":[8,3],"winners":[0],"is_bot_due":false}',0,1798514342534393);
INSERT INTO "rooms" VALUES('7BHB976K','{"format":1,"edition":{"format":1,"game":"jelly","name":"Quick hunt","catch":"sum","hand":3,"jellyfish":{"pink":[2,3,4,6],"blue":[2,4,5,7],"yellow":[3,4,5,8]},"nets":{"pink":12,"blue":12,"yellow":12},"actions":{"rainbow":8},"tracks":{"draw":[2,3],"play":[3,4,5]}},"players":3,"origin":"new","salt":"YK9xJwJva1zdKU6GJ0k36m1_ARnLja1R"}',13,'{"seating":{"seats":[{"colour":"red","name":"Cherry","bot":null,"keys":["31f75bb8dbbacf4094fbc89259be06f5e565276554941619b26e68ee4232e766"],"wins":0},{"colour":"teal","name":"Sprout","bot":"easy","keys":[],"wins":0},{"colour":"rose","name":"\u041e\u043b\u044f","bot":null,"keys":["9d2283840de3aa5b842c18e0aa1873514ded4136b87a559f1fc4465fd1ecfaa5"],"wins":0}],"host_keys":["7fdb6ed59030e838d4dac06bb19d1caa09cc2fd22d330bfd835ff1566ed97fc5"],"next_room":null},"scores":[1,1,0],"winners":[],"is_bot_due":false}',0,1798514350511108);
CREATE INDEX rooms_by_age ON rooms (updated);
CREATE INDEX rooms_by_bot_due ON rooms (bot_due, updated);
COMMIT;
