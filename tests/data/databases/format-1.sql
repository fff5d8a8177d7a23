-- A database as the first release saves it. It must keep opening, so never edit it: add another.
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
INSERT INTO "entries" VALUES('63BP2TC9',1,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["bd42ba7c9dd2e85e78823bc455840e3a8f467c0e0ab433316070fe30e392bad2"],"wins":0},{"colour":"teal","name":"easy","bot":"easy","keys":[],"wins":0}],"host_keys":["2e01aa54836fb2cba1a486e5f5333161b530a4ce659b12ad2418fd980af26332"],"next_room":null}}');
INSERT INTO "entries" VALUES('63BP2TC9',2,'{"moves":["place d3"],"seat":0,"id":"m0"}');
INSERT INTO "entries" VALUES('63BP2TC9',3,'{"moves":["place e7"],"seat":1}');
INSERT INTO "entries" VALUES('63BP2TC9',4,'{"moves":["roll 3 5"],"seat":0,"id":"m1"}');
INSERT INTO "entries" VALUES('63BP2TC9',5,'{"moves":["step d2"],"seat":0,"id":"m2"}');
INSERT INTO "entries" VALUES('63BP2TC9',6,'{"moves":[],"seat":0,"id":"back","undo":true}');
INSERT INTO "entries" VALUES('76BHEPTC',1,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"<b>\u041e\u043b\u044f</b>","bot":null,"keys":["c13f1b218f2729db4bc7769e2d4f288457a474240bd107324315666168366f2f"],"wins":0},{"colour":"teal","name":null,"bot":null,"keys":[],"wins":0},{"colour":"violet","name":"Zo\u00eb","bot":null,"keys":["b9d9e5b51bedc42686b1a3d37ee06a2c1c25f51b69f419a98c013f981f6e1e1c"],"wins":0}],"host_keys":["19000d958a41be60cce2b1a35e72855ac7229e7289edc2f00a3488fccccff402"],"next_room":null}}');
INSERT INTO "entries" VALUES('76BHEPTC',2,'{"moves":["deal blue","deal rainbow","deal yellow","deal pink","deal yellow","deal blue","deal pink","deal blue","deal pink","reveal blue-4"],"seating":{"seats":[{"colour":"red","name":"<b>\u041e\u043b\u044f</b>","bot":null,"keys":["c13f1b218f2729db4bc7769e2d4f288457a474240bd107324315666168366f2f"],"wins":0},{"colour":"teal","name":"Max","bot":null,"keys":["28b46774accdfbb25eeb22bd3e6d7f9a9ff215bf46a5d9bbdeea4e78dae92024"],"wins":0},{"colour":"violet","name":"Zo\u00eb","bot":null,"keys":["b9d9e5b51bedc42686b1a3d37ee06a2c1c25f51b69f419a98c013f981f6e1e1c"],"wins":0}],"host_keys":["19000d958a41be60cce2b1a35e72855ac7229e7289edc2f00a3488fccccff402"],"next_room":null}}');
INSERT INTO "entries" VALUES('76BHEPTC',3,'{"moves":["draw 2","deal rainbow","deal blue"],"seat":0,"id":"m3"}');
INSERT INTO "entries" VALUES('76BHEPTC',4,'{"moves":["pass blue","reveal blue-7"],"seat":0,"id":"m4"}');
INSERT INTO "entries" VALUES('76BHEPTC',5,'{"moves":["draw 2","deal pink","deal yellow"],"seat":1,"id":"m5"}');
INSERT INTO "entries" VALUES('76BHEPTC',6,'{"moves":["pass pink","reveal pink-6"],"seat":1,"id":"m6"}');
INSERT INTO "entries" VALUES('76BHEPTC',7,'{"moves":["draw 0"],"seat":2,"id":"m7"}');
INSERT INTO "entries" VALUES('76BHEPTC',8,'{"moves":["cast pink-6 3 0"],"seat":2,"id":"m8"}');
INSERT INTO "entries" VALUES('76BHEPTC',9,'{"moves":["die 1","die 6","die 2"],"seat":2,"id":"m9"}');
INSERT INTO "entries" VALUES('76BHEPTC',10,'{"moves":["pass blue"],"seat":2,"id":"m10"}');
INSERT INTO "entries" VALUES('76BHEPTC',11,'{"moves":["reset play","reveal yellow-4"],"seat":2,"id":"m11"}');
INSERT INTO "entries" VALUES('76BHEPTC',12,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"<b>\u041e\u043b\u044f</b>","bot":null,"keys":["c13f1b218f2729db4bc7769e2d4f288457a474240bd107324315666168366f2f"],"wins":0},{"colour":"teal","name":"Max","bot":null,"keys":["28b46774accdfbb25eeb22bd3e6d7f9a9ff215bf46a5d9bbdeea4e78dae92024"],"wins":0},{"colour":"violet","name":"Zo\u00eb","bot":"easy","keys":["b9d9e5b51bedc42686b1a3d37ee06a2c1c25f51b69f419a98c013f981f6e1e1c"],"wins":0}],"host_keys":["19000d958a41be60cce2b1a35e72855ac7229e7289edc2f00a3488fccccff402"],"next_room":null}}');
INSERT INTO "entries" VALUES('K7X677B4',1,'{"moves":[],"seating":{"seats":[{"colour":"teal","name":"Max","bot":null,"keys":["885a3cd4ec9147cdd179e901aca1a98f552443f73b669a853c649ea0ac8949f6"],"wins":1},{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["1d1faf7e068c66f6ba275e0c1b9f65848b0916b2b9aeec91a9835d8a6e785642"],"wins":0}],"host_keys":["2f679647a87bbb91fc74ca08ed33e35986b0f9d82afb3c246528cc4764f6de85"],"next_room":null}}');
INSERT INTO "entries" VALUES('KK6CETBK',1,'{"moves":["deal pink","deal yellow","deal pink","deal blue","reveal pink-2"],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["7c30138dba9480bb258032e1ba77efd1bd1ded6104ebd64857da14ba21129cb5"],"wins":0},{"colour":"teal","name":"easy","bot":"easy","keys":[],"wins":0}],"host_keys":["ff824996a6986a27ef8100435365c979985332902e35886ca2782888e09af8c4"],"next_room":null}}');
INSERT INTO "entries" VALUES('KK6CETBK',2,'{"moves":["draw 2","deal blue","deal blue"],"seat":0,"id":"m12"}');
INSERT INTO "entries" VALUES('KK6CETBK',3,'{"moves":["cast pink-2 1 0"],"seat":0,"id":"m13"}');
INSERT INTO "entries" VALUES('KK6CETBK',4,'{"moves":["die 4"],"seat":0,"id":"m14"}');
INSERT INTO "entries" VALUES('KK6CETBK',5,'{"moves":["pass yellow"],"seat":0,"id":"m15"}');
INSERT INTO "entries" VALUES('KK6CETBK',6,'{"moves":["reset draw","reveal blue-3"],"seat":0,"id":"m16"}');
INSERT INTO "entries" VALUES('KK6CETBK',7,'{"moves":["draw 1","deal blue"],"seat":1}');
INSERT INTO "entries" VALUES('KK6CETBK',8,'{"moves":["cast blue-3 1 0","die 5"],"seat":1}');
INSERT INTO "entries" VALUES('KK6CETBK',9,'{"moves":["pass blue"],"seat":1}');
INSERT INTO "entries" VALUES('KK6CETBK',10,'{"moves":["reset draw","reveal blue-7"],"seat":1}');
INSERT INTO "entries" VALUES('KK6CETBK',11,'{"moves":["draw 2","deal blue","deal pink"],"seat":0,"id":"m17"}');
INSERT INTO "entries" VALUES('Y4E7AKA4',1,'{"moves":["place b4","place c2","roll 4 1","hack c4","fish c4","catch 2 2","roll 1 3","done","roll 1 1","done","roll 5 6","hack b2","fish b2","catch 2 0","step d3","roll 2 4","hack b3","hack b5","roll 3 3","done","roll 1 5","done","roll 2 5","hack e3","hack d4","roll 4 4","fish b5","catch 1 0","step b3","roll 1 3","done","roll 1 6","done","roll 2 6","hack c2","hack d2","roll 6 3","hack a3","fish a3","catch 2 0","fish a3","roll 3 3","fish e3","catch 1 0","fish d4","catch 2 0","roll 1 5","step b2","done","roll 3 3","fish d2","catch 1 0","fish c2","catch 2 0","roll 4 3","fish b3","catch 0 1","hack b1","roll 2 2","hack c3","done","roll 1 2","done","roll 5 4","fish c3","catch 2 0"],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["1d1faf7e068c66f6ba275e0c1b9f65848b0916b2b9aeec91a9835d8a6e785642"],"wins":0},{"colour":"teal","name":"Max","bot":null,"keys":["885a3cd4ec9147cdd179e901aca1a98f552443f73b669a853c649ea0ac8949f6"],"wins":0}],"host_keys":["2f679647a87bbb91fc74ca08ed33e35986b0f9d82afb3c246528cc4764f6de85"],"next_room":null}}');
INSERT INTO "entries" VALUES('Y4E7AKA4',2,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["1d1faf7e068c66f6ba275e0c1b9f65848b0916b2b9aeec91a9835d8a6e785642"],"wins":0},{"colour":"teal","name":"Max","bot":null,"keys":["885a3cd4ec9147cdd179e901aca1a98f552443f73b669a853c649ea0ac8949f6"],"wins":0}],"host_keys":["2f679647a87bbb91fc74ca08ed33e35986b0f9d82afb3c246528cc4764f6de85"],"next_room":"K7X677B4"}}');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	standing TEXT NOT NULL, 
	bot_due BOOLEAN NOT NULL, 
	updated BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('63BP2TC9','{"format":1,"edition":{"format":1,"game":"ice","name":"Little pond","turn_limit":200,"board":"A A B B C C\n A A B B C C\nD D E E F F\n D D E E F F\nG G H H I I\n G G H H I I\nJ J K K L L\n J J K K L L\n","fish":{"small":66,"big":14,"big_points":1,"goal":12},"dice":{"white":["any 2","any 2","any 2","any 2","any 3","any 3"],"blue":["0","0","0","0","0","0"]},"supply":{"drops":0,"crystals":0}},"players":2,"origin":"new","salt":"bvKMupKvCdH-Jst7hewHKS9hS2o-TreB"}',6,'{"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["bd42ba7c9dd2e85e78823bc455840e3a8f467c0e0ab433316070fe30e392bad2"],"wins":0},{"colour":"teal","name":"easy","bot":"easy","keys":[],"wins":0}],"host_keys":["2e01aa54836fb2cba1a486e5f5333161b530a4ce659b12ad2418fd980af26332"],"next_room":null},"scores":[0,0],"winners":[],"is_bot_due":false}',0,1798170445239932);
INSERT INTO "rooms" VALUES('76BHEPTC','{"format":1,"edition":{"format":1,"game":"jelly","name":"Quick hunt","catch":"sum","hand":3,"jellyfish":{"pink":[2,3,4,6],"blue":[2,4,5,7],"yellow":[3,4,5,8]},"nets":{"pink":12,"blue":12,"yellow":12},"actions":{"rainbow":8},"tracks":{"draw":[2,3],"play":[3,4,5]}},"players":3,"origin":"new","salt":"UY0qqyoYX-jaDxxGfvJJfEJewKoNnZKf"}',12,'{"seating":{"seats":[{"colour":"red","name":"<b>\u041e\u043b\u044f</b>","bot":null,"keys":["c13f1b218f2729db4bc7769e2d4f288457a474240bd107324315666168366f2f"],"wins":0},{"colour":"teal","name":"Max","bot":null,"keys":["28b46774accdfbb25eeb22bd3e6d7f9a9ff215bf46a5d9bbdeea4e78dae92024"],"wins":0},{"colour":"violet","name":"Zo\u00eb","bot":"easy","keys":["b9d9e5b51bedc42686b1a3d37ee06a2c1c25f51b69f419a98c013f981f6e1e1c"],"wins":0}],"host_keys":["19000d958a41be60cce2b1a35e72855ac7229e7289edc2f00a3488fccccff402"],"next_room":null},"scores":[0,0,1],"winners":[],"is_bot_due":false}',0,1798170445476376);
INSERT INTO "rooms" VALUES('KK6CETBK','{"format":1,"edition":{"format":1,"game":"jelly","name":"First hunt","catch":"sum","hand":2,"jellyfish":{"pink":[2,4],"blue":[3,7],"yellow":[5,6]},"nets":{"pink":8,"blue":8,"yellow":8},"actions":{"rainbow":4},"tracks":{"draw":[2,3],"play":[3,4,5]}},"players":2,"origin":"lesson","salt":"UTTR2AMQ4NhXzPiyxD-NZq0hMH_cInoT"}',11,'{"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["7c30138dba9480bb258032e1ba77efd1bd1ded6104ebd64857da14ba21129cb5"],"wins":0},{"colour":"teal","name":"easy","bot":"easy","keys":[],"wins":0}],"host_keys":["ff824996a6986a27ef8100435365c979985332902e35886ca2782888e09af8c4"],"next_room":null},"scores":[1,1],"winners":[],"is_bot_due":false}',0,1798170445650574);
INSERT INTO "rooms" VALUES('Y4E7AKA4','{"format":1,"edition":{"format":1,"game":"ice","name":"Little pond","turn_limit":200,"board":". A A B B .\n C A A B B .\nC C D D E E\n C F D D E .\n. F F G E .\n . F G G G .\n","fish":{"small":40,"big":8,"big_points":1,"goal":10},"dice":{"white":["walk 2","hack 2","fish 2","any 2","any 3","any 3"],"blue":["0","0","0","0","0","0"]},"supply":{"drops":0,"crystals":0}},"players":2,"origin":"record","salt":"Tl8-_mVx1k_lkoPsY9JnzSj0nYfgsQAh"}',2,'{"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["1d1faf7e068c66f6ba275e0c1b9f65848b0916b2b9aeec91a9835d8a6e785642"],"wins":0},{"colour":"teal","name":"Max","bot":null,"keys":["885a3cd4ec9147cdd179e901aca1a98f552443f73b669a853c649ea0ac8949f6"],"wins":0}],"host_keys":["2f679647a87bbb91fc74ca08ed33e35986b0f9d82afb3c246528cc4764f6de85"],"next_room":"K7X677B4"},"scores":[8,10],"winners":[1],"is_bot_due":false}',0,1798170446038629);
INSERT INTO "rooms" VALUES('K7X677B4','{"format":1,"edition":{"format":1,"game":"ice","name":"Little pond","turn_limit":200,"board":". A A B B .\n C A A B B .\nC C D D E E\n C F D D E .\n. F F G E .\n . F G G G .\n","fish":{"small":40,"big":8,"big_points":1,"goal":10},"dice":{"white":["walk 2","hack 2","fish 2","any 2","any 3","any 3"],"blue":["0","0","0","0","0","0"]},"supply":{"drops":0,"crystals":0}},"players":2,"origin":"new","salt":"uJTFN9d4rxhX5r0KyPJmYxJLa6hsP8dP"}',1,'{"seating":{"seats":[{"colour":"teal","name":"Max","bot":null,"keys":["885a3cd4ec9147cdd179e901aca1a98f552443f73b669a853c649ea0ac8949f6"],"wins":1},{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["1d1faf7e068c66f6ba275e0c1b9f65848b0916b2b9aeec91a9835d8a6e785642"],"wins":0}],"host_keys":["2f679647a87bbb91fc74ca08ed33e35986b0f9d82afb3c246528cc4764f6de85"],"next_room":null},"scores":[0,0],"winners":[],"is_bot_due":false}',0,1798170446038702);
CREATE INDEX rooms_by_age ON rooms (updated);
CREATE INDEX rooms_by_bot_due ON rooms (bot_due, updated);
COMMIT;
