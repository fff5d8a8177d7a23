BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE class_entries (
	code TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	entry TEXT NOT NULL, 
	PRIMARY KEY (code, rev), 
	FOREIGN KEY(code) REFERENCES classes (code) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "class_entries" VALUES('2TYE79PA',1,'[{"deed":"opened","salt":"Bjva1eQxuyDqKgJCEWAifVzgysS8o7pN","format":1},{"deed":"entrusted","teacher":"85510e9b6000998893ed4ba45c171aa2d3b48e30e6484e0160263be3e0690f02","projector":"421a6a9239ee7790aa44aadcb4128c89d30e60a4b11368839442558baf503df8"},{"deed":"staged","changes":{}}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',2,'[{"deed":"staged","changes":{"lesson":"8-10","step":"winner"}}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',3,'[{"deed":"joined","key":"f67d648e120ca6f42ef426126d4f235b180e0391200f16a736e75970efddcc33","name":"\u041e\u043b\u044f","animal":"owl","badge":"violet"}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',4,'[{"deed":"joined","key":"890059e1f3015efbdce6b185f45ee0ad5418eb0819e6366cf9d1d87ef54f048f","name":"Max","animal":"fox","badge":"red"}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',5,'[{"deed":"joined","key":"6133a0029b1092ba383c4f33e4909f125bc8e24aac132e1745d5fb02aee4c5a0","name":"Zoe","animal":"cat","badge":"teal"}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',6,'[{"deed":"voted","pupil":1,"mark":"v0","step":"winner","answer":"7"}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',7,'[{"deed":"voted","pupil":2,"mark":"v1","step":"winner","answer":"12"}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',8,'[{"deed":"showed","step":"winner","shown":"votes"}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',9,'[{"deed":"staged","changes":{"step":"eights"}}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',10,'[{"deed":"threw","pupil":1,"mark":"t2","step":"eights","dice":[5,3],"is_real":false}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',11,'[{"deed":"cleared","step":"eights"}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',12,'[{"deed":"staged","changes":{"step":"totals","real_dice":true}}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',13,'[{"deed":"threw","pupil":1,"mark":"t3","step":"totals","dice":[6,3],"is_real":false}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',14,'[{"deed":"threw","pupil":1,"mark":"t4","step":"totals","dice":[6,6],"is_real":false}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',15,'[{"deed":"threw","pupil":2,"mark":"t5","step":"totals","dice":[6,5],"is_real":false}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',16,'[{"deed":"threw","pupil":2,"mark":"t6","step":"totals","dice":[6,6],"is_real":true}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',17,'[{"deed":"threw","pupil":2,"mark":"t7","step":"totals","dice":[1,1],"is_real":true}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',18,'[{"deed":"threw","pupil":2,"mark":"u","step":"totals","dice":null,"is_real":false}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',19,'[{"deed":"edited","pupil":2,"name":"\u041c\u0430\u043a\u0441","help":1}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',20,'[{"deed":"dealt","id":"d8","edition":{"format":1,"game":"jelly","name":"Short","catch":"sum","hand":3,"jellyfish":{"pink":[2,3],"blue":[2,3]},"nets":{"pink":18,"blue":18},"actions":{"rainbow":8},"tracks":{"draw":[2,3],"play":[3,4,5]}},"together":null,"help":0},{"deed":"laid","room":"27YT2KTK","pupils":{"red":1,"teal":2,"violet":3}},{"deed":"staged","changes":{"step":"tables","paused":false}}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',21,'[{"deed":"removed","pupil":3}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',22,'[{"deed":"joined","key":"9fbe7bca77f7d5ceeaef109f8b637aa5173901c876dce3e9021a4970441d8288","name":"Lee","animal":"cat","badge":"teal"}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',23,'[{"deed":"sat","pupil":4,"room":"27YT2KTK","colour":"violet","since":10}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',24,'[{"deed":"knocked","key":"7b972762de65fe58bc0190a9a71ac3634a80f023e5218debda972d01be9f213f","wish":"pupil","name":null}]');
INSERT INTO "class_entries" VALUES('2TYE79PA',25,'[{"deed":"answered","knock":5,"is_let_in":true,"pupil":1}]');
CREATE TABLE class_rooms (
	room TEXT NOT NULL, 
	of_class TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE, 
	FOREIGN KEY(of_class) REFERENCES classes (code)
);
INSERT INTO "class_rooms" VALUES('27YT2KTK','2TYE79PA');
CREATE TABLE classes (
	code TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	updated BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "classes" VALUES('2TYE79PA',25,1798516125480238);
CREATE TABLE entries (
	code TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	entry TEXT NOT NULL, 
	PRIMARY KEY (code, rev), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('27YT2KTK',1,'{"moves":["deal rainbow","deal pink","deal pink","deal pink","deal blue","deal blue","deal blue","deal blue","deal rainbow","reveal pink-2"],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["f67d648e120ca6f42ef426126d4f235b180e0391200f16a736e75970efddcc33"],"wins":0},{"colour":"teal","name":"\u041c\u0430\u043a\u0441","bot":null,"keys":["890059e1f3015efbdce6b185f45ee0ad5418eb0819e6366cf9d1d87ef54f048f"],"wins":0},{"colour":"violet","name":"Zoe","bot":null,"keys":["6133a0029b1092ba383c4f33e4909f125bc8e24aac132e1745d5fb02aee4c5a0"],"wins":0}],"host_keys":["85510e9b6000998893ed4ba45c171aa2d3b48e30e6484e0160263be3e0690f02"],"next_room":null}}');
INSERT INTO "entries" VALUES('27YT2KTK',2,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["f67d648e120ca6f42ef426126d4f235b180e0391200f16a736e75970efddcc33"],"wins":0},{"colour":"teal","name":"\u041c\u0430\u043a\u0441","bot":null,"keys":["890059e1f3015efbdce6b185f45ee0ad5418eb0819e6366cf9d1d87ef54f048f"],"wins":0},{"colour":"violet","name":"easy","bot":"easy","keys":[],"wins":0}],"host_keys":["85510e9b6000998893ed4ba45c171aa2d3b48e30e6484e0160263be3e0690f02"],"next_room":null}}');
INSERT INTO "entries" VALUES('27YT2KTK',3,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["f67d648e120ca6f42ef426126d4f235b180e0391200f16a736e75970efddcc33"],"wins":0},{"colour":"teal","name":"\u041c\u0430\u043a\u0441","bot":null,"keys":["890059e1f3015efbdce6b185f45ee0ad5418eb0819e6366cf9d1d87ef54f048f"],"wins":0},{"colour":"violet","name":"Lee","bot":null,"keys":["9fbe7bca77f7d5ceeaef109f8b637aa5173901c876dce3e9021a4970441d8288"],"wins":0}],"host_keys":["85510e9b6000998893ed4ba45c171aa2d3b48e30e6484e0160263be3e0690f02"],"next_room":null}}');
INSERT INTO "entries" VALUES('27YT2KTK',4,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["7b972762de65fe58bc0190a9a71ac3634a80f023e5218debda972d01be9f213f"],"wins":0},{"colour":"teal","name":"\u041c\u0430\u043a\u0441","bot":null,"keys":["890059e1f3015efbdce6b185f45ee0ad5418eb0819e6366cf9d1d87ef54f048f"],"wins":0},{"colour":"violet","name":"Lee","bot":null,"keys":["9fbe7bca77f7d5ceeaef109f8b637aa5173901c876dce3e9021a4970441d8288"],"wins":0}],"host_keys":["85510e9b6000998893ed4ba45c171aa2d3b48e30e6484e0160263be3e0690f02"],"next_room":null}}');
INSERT INTO "entries" VALUES('27YT2KTK',5,'{"moves":["draw 0"],"seat":0,"id":"m0"}');
INSERT INTO "entries" VALUES('27YT2KTK',6,'{"moves":["pass pink","reveal blue-3"],"seat":0,"id":"m1"}');
INSERT INTO "entries" VALUES('27YT2KTK',7,'{"moves":["draw 0"],"seat":1,"id":"m2"}');
INSERT INTO "entries" VALUES('27YT2KTK',8,'{"moves":["cast blue-3 1 0"],"seat":1,"id":"m3"}');
INSERT INTO "entries" VALUES('27YT2KTK',9,'{"moves":["die 2"],"seat":1,"id":"m4"}');
INSERT INTO "entries" VALUES('27YT2KTK',10,'{"moves":["pass pink"],"seat":1,"id":"m5"}');
INSERT INTO "entries" VALUES('27YT2KTK',11,'{"moves":["advance play","reveal pink-3"],"seat":1,"id":"m6"}');
INSERT INTO "entries" VALUES('27YT2KTK',12,'{"moves":["draw 1","deal pink"],"seat":2,"id":"m7"}');
INSERT INTO "entries" VALUES('27YT2KTK',13,'{"moves":["cast pink-3 1 1"],"seat":2,"id":"m8"}');
INSERT INTO "entries" VALUES('27YT2KTK',14,'{"moves":["die 4","die 3"],"seat":2,"id":"m9"}');
INSERT INTO "entries" VALUES('27YT2KTK',15,'{"moves":["cast pink-2 1 0"],"seat":2,"id":"m10"}');
INSERT INTO "entries" VALUES('27YT2KTK',16,'{"moves":["die 2"],"seat":2,"id":"m11"}');
INSERT INTO "entries" VALUES('27YT2KTK',17,'{"moves":["pass blue","reveal blue-2"],"seat":2,"id":"m12"}');
INSERT INTO "entries" VALUES('27YT2KTK',18,'{"moves":["draw 3","deal blue","deal pink","deal blue"],"seat":0,"id":"m13"}');
INSERT INTO "entries" VALUES('27YT2KTK',19,'{"moves":["cast blue-2 3 1"],"seat":0,"id":"m14"}');
INSERT INTO "entries" VALUES('27YT2KTK',20,'{"moves":["die 1","die 2","die 5","die 5"],"seat":0,"id":"m15"}');
INSERT INTO "entries" VALUES('27YT2KTK',21,'{"moves":["pass pink"],"seat":0,"id":"m16"}');
INSERT INTO "entries" VALUES('27YT2KTK',22,'{"moves":["reset play"],"seat":0,"id":"m17"}');
INSERT INTO "entries" VALUES('27YT2KTK',23,'{"moves":["draw 1","deal blue"],"seat":1,"id":"m18"}');
INSERT INTO "entries" VALUES('27YT2KTK',24,'{"moves":["cast blue-3 1 0"],"seat":1,"id":"m19"}');
INSERT INTO "entries" VALUES('27YT2KTK',25,'{"moves":["die 2"],"seat":1,"id":"m20"}');
INSERT INTO "entries" VALUES('27YT2KTK',26,'{"moves":["cast blue-3 1 0"],"seat":1,"id":"m21"}');
INSERT INTO "entries" VALUES('27YT2KTK',27,'{"moves":["die 2"],"seat":1,"id":"m22"}');
INSERT INTO "entries" VALUES('27YT2KTK',28,'{"moves":["pass pink"],"seat":1,"id":"m23"}');
INSERT INTO "entries" VALUES('27YT2KTK',29,'{"moves":["stay"],"seat":1,"id":"m24"}');
INSERT INTO "entries" VALUES('27YT2KTK',30,'{"moves":["draw 2","deal pink","deal rainbow"],"seat":2,"id":"m25"}');
INSERT INTO "entries" VALUES('27YT2KTK',31,'{"moves":["cast blue-3 0 1"],"seat":2,"id":"m26"}');
INSERT INTO "entries" VALUES('27YT2KTK',32,'{"moves":["die 1"],"seat":2,"id":"m27"}');
INSERT INTO "entries" VALUES('27YT2KTK',33,'{"moves":["pass blue"],"seat":2,"id":"m28"}');
INSERT INTO "entries" VALUES('27YT2KTK',34,'{"moves":["advance draw"],"seat":2,"id":"m29"}');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	standing TEXT NOT NULL, 
	bot_due BOOLEAN NOT NULL, 
	updated BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('27YT2KTK','{"format":2,"edition":{"format":1,"game":"jelly","name":"Short","catch":"sum","hand":3,"jellyfish":{"pink":[2,3],"blue":[2,3]},"nets":{"pink":18,"blue":18},"actions":{"rainbow":8},"tracks":{"draw":[2,3],"play":[3,4,5]}},"players":3,"origin":"new","salt":"hjtk7rIf3nqZGSZLnBiGY3nKnXyGjpvS","helps":[0,1,0],"class":"2TYE79PA"}',34,'{"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["7b972762de65fe58bc0190a9a71ac3634a80f023e5218debda972d01be9f213f"],"wins":0},{"colour":"teal","name":"\u041c\u0430\u043a\u0441","bot":null,"keys":["890059e1f3015efbdce6b185f45ee0ad5418eb0819e6366cf9d1d87ef54f048f"],"wins":0},{"colour":"violet","name":"Lee","bot":null,"keys":["9fbe7bca77f7d5ceeaef109f8b637aa5173901c876dce3e9021a4970441d8288"],"wins":0}],"host_keys":["85510e9b6000998893ed4ba45c171aa2d3b48e30e6484e0160263be3e0690f02"],"next_room":null},"scores":[1,0,2],"winners":[2],"is_bot_due":false}',0,1798516126276043);
CREATE INDEX rooms_by_age ON rooms (updated);
CREATE INDEX rooms_by_bot_due ON rooms (bot_due, updated);
CREATE INDEX classes_by_age ON classes (updated);
CREATE INDEX class_rooms_by_class ON class_rooms (of_class);
COMMIT;
