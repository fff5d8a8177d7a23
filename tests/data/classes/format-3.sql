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
INSERT INTO "entries" VALUES('9C46PTCP',1,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["ec4abd6ed26619bb38415c06b2662baecfaf841ff394190cdf81ceac32ee8aab"],"wins":0},{"colour":"teal","name":"easy","bot":"easy","keys":[],"wins":0}],"host_keys":["3062a2de29c4b2bc41b8c2720da2f468aa635063be4bf2b2b1247cd09b5920cc"],"next_room":null}}');
INSERT INTO "entries" VALUES('9C46PTCP',2,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["ec4abd6ed26619bb38415c06b2662baecfaf841ff394190cdf81ceac32ee8aab"],"wins":0},{"colour":"teal","name":"Zo\u015bka","bot":null,"keys":["78ff2766c3e9192d4c04b7e633f2c8ebc23a319a538aa4c46fa8c305192c0282"],"wins":0}],"host_keys":["3062a2de29c4b2bc41b8c2720da2f468aa635063be4bf2b2b1247cd09b5920cc"],"next_room":null}}');
INSERT INTO "entries" VALUES('MC4X2H6A',1,'[{"deed":"opened","salt":"VfgGTCaF0ZgG3ka5QRKTOFpp9pMSVxC9","format":3},{"deed":"entrusted","teacher":"3062a2de29c4b2bc41b8c2720da2f468aa635063be4bf2b2b1247cd09b5920cc","projector":"46d6179484523995c9268bbf6cc4da2daba72231d544f45705daf43b92dbfc3f"},{"deed":"met","at":1798759391},{"deed":"named","title":"2-\u0411"},{"deed":"staged","changes":{"lesson":"8-10"}}]');
INSERT INTO "entries" VALUES('MC4X2H6A',2,'[{"deed":"joined","key":"1de0de4edf70ce79e59665c411c9c7e4bf4550af0ce48f828b85965923b9d837","name":"\u041e\u043b\u044f","animal":"fox","badge":"red","has_come":false},{"deed":"joined","key":"2091c2dff1ea89cfa0f562edde36dc4e4a8f57d3b50ec92480cd9b140d79cbc0","name":"Max","animal":"cat","badge":"teal","has_come":false},{"deed":"joined","key":"3a194b4c2f504eb056b4bcd92f985c4482068440bf025c0d005fd8b8f5f4729c","name":"Zo\u015bka","animal":"owl","badge":"violet","has_come":false},{"deed":"joined","key":"618c35926bfcf8d70634df35d579dcffad51859d42949d6e0e2e633ed46eb251","name":"","animal":"frog","badge":"orange","has_come":false}]');
INSERT INTO "entries" VALUES('MC4X2H6A',3,'[{"deed":"admitted","key":"8a4e602b822042f44a028f5d7028985af1dd944c6aa51b4c6cd63947d80adb17","is_let_in":true,"pupil":2}]');
INSERT INTO "entries" VALUES('MC4X2H6A',4,'[{"deed":"left","pupil":2}]');
INSERT INTO "entries" VALUES('MC4X2H6A',5,'[{"deed":"admitted","key":"5dd78ad9b036473d38a734af95118a800d316b4b25c2e7af2a2397631a4f7beb","is_let_in":true,"pupil":1}]');
INSERT INTO "entries" VALUES('MC4X2H6A',6,'[{"deed":"admitted","key":"4c9cf944f223883750feb0cf3b26b56a14d24468fd05fa9363957989f09d3485","is_let_in":true,"pupil":2}]');
INSERT INTO "entries" VALUES('MC4X2H6A',7,'[{"deed":"edited","pupil":2,"name":"Max","help":1}]');
INSERT INTO "entries" VALUES('MC4X2H6A',8,'[{"deed":"staged","changes":{"step":"totals","second_language":"uk"}}]');
INSERT INTO "entries" VALUES('MC4X2H6A',9,'[{"deed":"began","step":"totals","at":1798759391},{"deed":"threw","pupil":1,"mark":"t3","step":"totals","dice":[2,5],"is_real":false}]');
INSERT INTO "entries" VALUES('MC4X2H6A',10,'[{"deed":"threw","pupil":1,"mark":"t4","step":"totals","dice":[1,3],"is_real":false}]');
INSERT INTO "entries" VALUES('MC4X2H6A',11,'[{"deed":"threw","pupil":1,"mark":"t5","step":"totals","dice":[1,4],"is_real":false}]');
INSERT INTO "entries" VALUES('MC4X2H6A',12,'[{"deed":"staged","changes":{"step":"lab-due"}}]');
INSERT INTO "entries" VALUES('MC4X2H6A',13,'[{"deed":"began","step":"lab-due","at":1798759391},{"deed":"finished","pupil":1,"mark":"f","step":"lab-due"}]');
INSERT INTO "entries" VALUES('MC4X2H6A',14,'[{"deed":"staged","changes":{"step":"likelier"}}]');
INSERT INTO "entries" VALUES('MC4X2H6A',15,'[{"deed":"began","step":"likelier","at":1798759391},{"deed":"voted","pupil":1,"mark":"v6","step":"likelier","answer":"5"}]');
INSERT INTO "entries" VALUES('MC4X2H6A',16,'[{"deed":"cleared","step":"likelier"}]');
INSERT INTO "entries" VALUES('MC4X2H6A',17,'[{"deed":"ticked","at":1798762991},{"deed":"staged","changes":{"step":"still"}}]');
INSERT INTO "entries" VALUES('MC4X2H6A',18,'[{"deed":"began","step":"still","at":1798762991},{"deed":"voted","pupil":1,"mark":"v7","step":"still","answer":"bigger"}]');
INSERT INTO "entries" VALUES('MC4X2H6A',19,'[{"deed":"voted","pupil":2,"mark":"v8","step":"still","answer":"bigger"}]');
INSERT INTO "entries" VALUES('MC4X2H6A',20,'[{"deed":"showed","step":"still","shown":"answer"}]');
INSERT INTO "entries" VALUES('MC4X2H6A',21,'[{"deed":"planned","lesson":{"name":"8-10","title":"","role":"lesson","is_for_little":false,"activities":[{"name":"vote","title":"","notes":"","minutes":3,"steps":[{"kind":"vote","name":"winner","words":"winner","ask":"","about":null,"answers":["1","2","3","4","5","6","7","8","9","10","11","12"],"right":"7","wrong":[],"is_guess":true,"cast":null,"other":null}],"links":[]},{"name":"tally","title":"","notes":"","minutes":7,"steps":[{"kind":"throw","name":"totals","words":"totals","cast":{"rule":"sum","dice":2,"size":2},"times":20,"chart":"totals"}],"links":[]},{"name":"ways","title":"","notes":"","minutes":7,"steps":[{"kind":"watch","name":"lab-seven","experiment":"seven"}],"links":[]},{"name":"settle","title":"","notes":"","minutes":6,"steps":[{"kind":"vote","name":"eights-guess","words":"eights-guess","ask":"","about":"how-many","answers":["0","1","2","3","4","5","6","7","8","9","10"],"right":"4","wrong":[],"is_guess":true,"cast":{"rule":"sum","dice":2,"size":8},"other":null},{"kind":"throw","name":"eights","words":"eights","cast":{"rule":"sum","dice":2,"size":8},"times":30,"chart":"catches"}],"links":["lab/free/sum/2/8"]},{"name":"memory","title":"","notes":"","minutes":4,"steps":[{"kind":"vote","name":"due","words":"due","ask":"","about":null,"answers":["bigger","same","smaller"],"right":"same","wrong":[],"is_guess":true,"cast":null,"other":null},{"kind":"watch","name":"lab-due","experiment":"due"}],"links":[]},{"name":"ticket","title":"","notes":"","minutes":3,"steps":[{"kind":"vote","name":"likelier","words":"likelier","ask":"","about":null,"answers":["5","same","11"],"right":"5","wrong":[{"answer":"same","myth":"equal"},{"answer":"11","myth":"looks"}],"is_guess":false,"cast":null,"other":null},{"kind":"vote","name":"still","words":"still","ask":"","about":null,"answers":["bigger","same","smaller"],"right":"same","wrong":[{"answer":"bigger","myth":"due"},{"answer":"smaller","myth":"streak"}],"is_guess":false,"cast":null,"other":null},{"kind":"vote","name":"own-d1c5d9add1-1","words":"","ask":"\u0427\u0438 \u043f\u043e\u0449\u0430\u0441\u0442\u0438\u0442\u044c?","about":null,"answers":["\u0422\u0430\u043a","\u041d\u0456"],"right":"\u041d\u0456","wrong":[{"answer":"\u0422\u0430\u043a","myth":"wish"}],"is_guess":false,"cast":null,"other":null}],"links":[]}],"myths":["equal","order","due","promise"],"further":["lab/torn","new/jelly/torn","new/jelly/classic"]},"id":"s9"},{"deed":"staged","changes":{"step":"own-d1c5d9add1-1","paused":false}}]');
INSERT INTO "entries" VALUES('MC4X2H6A',22,'[{"deed":"began","step":"own-d1c5d9add1-1","at":1798762991},{"deed":"voted","pupil":1,"mark":"v10","step":"own-d1c5d9add1-1","answer":"\u0422\u0430\u043a"}]');
INSERT INTO "entries" VALUES('MC4X2H6A',23,'[{"deed":"assigned","id":"5f1c0a9be2d4","at":1798762991,"stops":["jelly-due","lab-seven"],"desk":"http://localhost:8000/"}]');
INSERT INTO "entries" VALUES('MC4X2H6A',24,'[{"deed":"assigned","id":"0123456789ab","at":1798762991,"stops":["jelly-due"],"desk":"http://localhost:8000/"}]');
INSERT INTO "entries" VALUES('MC4X2H6A',25,'[{"deed":"withdrawn","homework":"0123456789ab"}]');
INSERT INTO "entries" VALUES('MC4X2H6A',26,'[{"deed":"handedin","homework":"5f1c0a9be2d4","sender":"bfd49373a0a89ef7","pupil":1,"stars":{"jelly-due":2}},{"deed":"handedin","homework":"5f1c0a9be2d4","sender":"26a7c9812bee5104","pupil":2,"stars":{"jelly-due":2}}]');
INSERT INTO "entries" VALUES('MC4X2H6A',27,'[{"deed":"takenback","homework":"5f1c0a9be2d4","sender":"26a7c9812bee5104"}]');
INSERT INTO "entries" VALUES('MC4X2H6A',28,'[{"deed":"removed","pupil":4}]');
INSERT INTO "entries" VALUES('MC4X2H6A',29,'[{"deed":"met","at":1799367700},{"deed":"putoff"},{"deed":"met","at":1799367792}]');
INSERT INTO "entries" VALUES('MC4X2H6A',30,'[{"deed":"admitted","key":"ec4abd6ed26619bb38415c06b2662baecfaf841ff394190cdf81ceac32ee8aab","is_let_in":true,"pupil":1}]');
INSERT INTO "entries" VALUES('MC4X2H6A',31,'[{"deed":"planned","lesson":{"name":"own","title":"Torn nets","role":"lesson","is_for_little":false,"activities":[{"name":"","title":"","notes":"Mine","minutes":5,"steps":[{"kind":"vote","name":"own-e92c35d47e-1","words":"","ask":"","about":"after-misses","answers":["bigger","same","smaller"],"right":"same","wrong":[{"answer":"bigger","myth":"due"},{"answer":"smaller","myth":"streak"}],"is_guess":false,"cast":{"rule":"torn","dice":2,"size":5},"other":null},{"kind":"throw","name":"own-ede9b033da-1","words":"","cast":{"rule":"torn","dice":2,"size":5},"times":10,"chart":"catches"},{"kind":"tables","name":"own-a02cb01a4a-1","game":"ice","edition":"pond"}],"links":[]}],"myths":[],"further":[]},"id":null}]');
INSERT INTO "entries" VALUES('MC4X2H6A',32,'[{"deed":"staged","changes":{"step":"own-e92c35d47e-1"}}]');
INSERT INTO "entries" VALUES('MC4X2H6A',33,'[{"deed":"began","step":"own-e92c35d47e-1","at":1799367792},{"deed":"voted","pupil":1,"mark":"v12","step":"own-e92c35d47e-1","answer":"same"}]');
INSERT INTO "entries" VALUES('MC4X2H6A',34,'[{"deed":"staged","changes":{"step":"own-ede9b033da-1"}}]');
INSERT INTO "entries" VALUES('MC4X2H6A',35,'[{"deed":"began","step":"own-ede9b033da-1","at":1799367792},{"deed":"threw","pupil":1,"mark":"t13","step":"own-ede9b033da-1","dice":[4,4],"is_real":false}]');
INSERT INTO "entries" VALUES('MC4X2H6A',36,'[{"deed":"staged","changes":{"step":"own-a02cb01a4a-1"}}]');
INSERT INTO "entries" VALUES('MC4X2H6A',37,'[{"deed":"dealt","id":"d14","edition":{"format":1,"game":"ice","name":"Little pond","turn_limit":200,"board":"A A B B C C\n A A B B C C\nD D E E F F\n D D E E F F\nG G H H I I\n G G H H I I\nJ J K K L L\n J J K K L L\n","fish":{"small":66,"big":14,"big_points":1,"goal":12},"dice":{"white":["any 2","any 2","any 2","any 2","any 3","any 3"],"blue":["0","0","0","0","0","0"]},"supply":{"drops":0,"crystals":0}},"together":null,"help":0,"at":1799367792},{"deed":"laid","room":"9C46PTCP","pupils":{"red":1,"teal":null}},{"deed":"staged","changes":{"step":"own-a02cb01a4a-1","paused":false}}]');
INSERT INTO "entries" VALUES('MC4X2H6A',38,'[{"deed":"admitted","key":"78ff2766c3e9192d4c04b7e633f2c8ebc23a319a538aa4c46fa8c305192c0282","is_let_in":true,"pupil":3}]');
INSERT INTO "entries" VALUES('MC4X2H6A',39,'[{"deed":"sat","pupil":3,"room":"9C46PTCP","colour":"teal","since":null}]');
CREATE TABLE "journals" (
	code TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	standing TEXT NOT NULL, 
	bot_due BOOLEAN NOT NULL, 
	updated BIGINT NOT NULL, kind TEXT NOT NULL DEFAULT 'room', parent TEXT REFERENCES journals (code), 
	PRIMARY KEY (code)
);
INSERT INTO "journals" VALUES('MC4X2H6A','{}',39,'{"name":"2-\u0411","last_met":1799367792}',0,1798759392142688,'class',NULL);
INSERT INTO "journals" VALUES('9C46PTCP','{"format":1,"edition":{"format":1,"game":"ice","name":"Little pond","turn_limit":200,"board":"A A B B C C\n A A B B C C\nD D E E F F\n D D E E F F\nG G H H I I\n G G H H I I\nJ J K K L L\n J J K K L L\n","fish":{"small":66,"big":14,"big_points":1,"goal":12},"dice":{"white":["any 2","any 2","any 2","any 2","any 3","any 3"],"blue":["0","0","0","0","0","0"]},"supply":{"drops":0,"crystals":0}},"players":2,"origin":"new","salt":"BRldGTVr2YgPI9b18ZaSLhxoa-COjXKr","class":"MC4X2H6A"}',2,'{"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["ec4abd6ed26619bb38415c06b2662baecfaf841ff394190cdf81ceac32ee8aab"],"wins":0},{"colour":"teal","name":"Zo\u015bka","bot":null,"keys":["78ff2766c3e9192d4c04b7e633f2c8ebc23a319a538aa4c46fa8c305192c0282"],"wins":0}],"host_keys":["3062a2de29c4b2bc41b8c2720da2f468aa635063be4bf2b2b1247cd09b5920cc"],"next_room":null},"scores":[0,0],"winners":[],"is_bot_due":false}',0,1798759392147197,'room','MC4X2H6A');
CREATE INDEX journals_by_age ON journals (kind, updated);
CREATE INDEX journals_by_bot_due ON journals (bot_due, updated);
CREATE INDEX journals_by_parent ON journals (parent);
COMMIT;
