-- A database whose guests brought their own help. It must keep opening, so never edit it: add another.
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
INSERT INTO "entries" VALUES('3PC9TCEY',1,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["e6a21a3ac1c2a49a6f0c6ee8eac36a8ffcc361fd5616a9571ea69d83b8d76bd7"],"wins":0},{"colour":"teal","name":null,"bot":null,"keys":[],"wins":0}],"host_keys":["a101bfb05a274e70e0fbdfaff3955e60ca8404686c55037cad9a3c0bb6893c94"],"next_room":null}}');
INSERT INTO "entries" VALUES('3PC9TCEY',2,'{"format":3,"entry":{"moves":[],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["e6a21a3ac1c2a49a6f0c6ee8eac36a8ffcc361fd5616a9571ea69d83b8d76bd7"],"wins":0},{"colour":"lime","name":"\u0422\u0430\u0440\u0430\u0441","bot":null,"keys":["d319bc9f978926833f78ebd1c5e73bb3515b838f6d3332cd87757c2cd0be0ef8"],"wins":0}],"host_keys":["a101bfb05a274e70e0fbdfaff3955e60ca8404686c55037cad9a3c0bb6893c94"],"next_room":null},"helps":[0,2]}}');
INSERT INTO "entries" VALUES('3PC9TCEY',3,'{"moves":["place c2"],"seat":0,"id":"m0"}');
INSERT INTO "entries" VALUES('3PC9TCEY',4,'{"moves":["place e7"],"seat":1,"id":"m1"}');
INSERT INTO "entries" VALUES('3PC9TCEY',5,'{"moves":["roll 3 4"],"seat":0,"id":"m2"}');
INSERT INTO "entries" VALUES('7BKMA2PB',1,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["f6eaba54c285621d7a14608af55bfacae7cc66cc19c52f20750972740d524307"],"wins":0},{"colour":"teal","name":null,"bot":null,"keys":[],"wins":0}],"host_keys":["ab2712f6cb59b89c1464ae7ab635e78fa38c802b5c64bfa6e346d10eb5ee821e"],"next_room":null}}');
INSERT INTO "entries" VALUES('7BKMA2PB',2,'{"format":3,"entry":{"moves":["deal rainbow","deal yellow","deal pink","deal yellow","deal rainbow","deal yellow","reveal yellow-5"],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["f6eaba54c285621d7a14608af55bfacae7cc66cc19c52f20750972740d524307"],"wins":0},{"colour":"lime","name":"\u0422\u0430\u0440\u0430\u0441","bot":null,"keys":["6e06df3b24c0c8bfd939952c3a6f50cde29afa5b37b6978fb5b9ee372c3ad1e7"],"wins":0}],"host_keys":["ab2712f6cb59b89c1464ae7ab635e78fa38c802b5c64bfa6e346d10eb5ee821e"],"next_room":null},"helps":[0,2]}}');
INSERT INTO "entries" VALUES('7BKMA2PB',3,'{"moves":["draw 0"],"seat":0,"id":"m3"}');
INSERT INTO "entries" VALUES('7BKMA2PB',4,'{"moves":["pass yellow","reveal yellow-4"],"seat":0,"id":"m4"}');
INSERT INTO "entries" VALUES('7BKMA2PB',5,'{"moves":["draw 0"],"seat":1,"id":"m5"}');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	standing TEXT NOT NULL, 
	bot_due BOOLEAN NOT NULL, 
	updated BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('3PC9TCEY','{"format":1,"edition":{"format":1,"game":"ice","name":"Little pond","turn_limit":200,"board":"A A B B C C\n A A B B C C\nD D E E F F\n D D E E F F\nG G H H I I\n G G H H I I\nJ J K K L L\n J J K K L L\n","fish":{"small":66,"big":14,"big_points":1,"goal":12},"dice":{"white":["any 2","any 2","any 2","any 2","any 3","any 3"],"blue":["0","0","0","0","0","0"]},"supply":{"drops":0,"crystals":0}},"players":2,"origin":"new","salt":"jxmkAHtSrp6nrL64QBoDr6eTVuxKh5Mc"}',5,'{"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["e6a21a3ac1c2a49a6f0c6ee8eac36a8ffcc361fd5616a9571ea69d83b8d76bd7"],"wins":0},{"colour":"lime","name":"\u0422\u0430\u0440\u0430\u0441","bot":null,"keys":["d319bc9f978926833f78ebd1c5e73bb3515b838f6d3332cd87757c2cd0be0ef8"],"wins":0}],"host_keys":["a101bfb05a274e70e0fbdfaff3955e60ca8404686c55037cad9a3c0bb6893c94"],"next_room":null},"scores":[0,0],"winners":[],"is_bot_due":false}',0,1798513900521602);
INSERT INTO "rooms" VALUES('7BKMA2PB','{"format":1,"edition":{"format":1,"game":"jelly","name":"Quick hunt","catch":"sum","hand":3,"jellyfish":{"pink":[2,3,4,6],"blue":[2,4,5,7],"yellow":[3,4,5,8]},"nets":{"pink":12,"blue":12,"yellow":12},"actions":{"rainbow":8},"tracks":{"draw":[2,3],"play":[3,4,5]}},"players":2,"origin":"new","salt":"Y01hKzi8I9BC7Yx-KSb2l0jJmfO9oskg"}',5,'{"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["f6eaba54c285621d7a14608af55bfacae7cc66cc19c52f20750972740d524307"],"wins":0},{"colour":"lime","name":"\u0422\u0430\u0440\u0430\u0441","bot":null,"keys":["6e06df3b24c0c8bfd939952c3a6f50cde29afa5b37b6978fb5b9ee372c3ad1e7"],"wins":0}],"host_keys":["ab2712f6cb59b89c1464ae7ab635e78fa38c802b5c64bfa6e346d10eb5ee821e"],"next_room":null},"scores":[0,0],"winners":[],"is_bot_due":false}',0,1798513900581329);
CREATE INDEX rooms_by_age ON rooms (updated);
CREATE INDEX rooms_by_bot_due ON rooms (bot_due, updated);
COMMIT;
